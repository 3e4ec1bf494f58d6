"""`make gpu-check`: everything that needs a GPU, in one short run and one small report."""
