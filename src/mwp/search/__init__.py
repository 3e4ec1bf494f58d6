"""From a network's graphs to ranked answers. Written once on numpy, for torch and ONNX Runtime alike."""
