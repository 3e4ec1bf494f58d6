"""The pipeline's steps, its parameters and its folders. DVC and the experiments both run these steps."""
