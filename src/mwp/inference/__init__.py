"""Solving with a bundle on ONNX Runtime. Nothing here imports torch."""
