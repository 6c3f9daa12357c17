"""The networks: RGB in [0, 1], (B, 3, H, W), to logits at full size."""
