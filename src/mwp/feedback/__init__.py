"""What people said about solutions, and which of it may be trained on."""
