# SHARP-Net's protocol.
preprocessing: {input_px: 128, class_weights: equal}
training:
  epochs: 100
  batch_size: 5
  learning_rate: 0.001
  weight_decay: 0
  schedule: constant
  warm_up: 0
  loss: ce
  augmentation: none
  zoom_min: 1
  zoom_max: 1
