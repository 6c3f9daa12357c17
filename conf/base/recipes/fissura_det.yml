model:
  pretrained: true

training:
  batch_size: 8
  crop_px: 320
  learning_rate: 0.002
  zoom_min: 0.7
  zoom_max: 1.3
  weight_averaging: 0.99
