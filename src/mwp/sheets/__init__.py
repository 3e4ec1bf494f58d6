"""Tables in and out of files. Nothing here knows any mathematics."""
