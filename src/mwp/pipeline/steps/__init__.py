"""One module for each stage of `dvc.yaml`, so that a stage imports only the code that it runs."""
