"""Generated word problems: a small engine here, and all the wording in `data/`."""
