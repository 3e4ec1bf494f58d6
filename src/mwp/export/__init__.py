"""From trained torch networks to checked ONNX graphs."""
