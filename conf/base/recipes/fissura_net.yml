model:
  pretrained: true

training:
  batch_size: 8
  crop_px: 192
  optimiser: muon
  learning_rate: 0.003
  zoom_min: 0.7
  zoom_max: 1.5
  alarm_crop_share: 0.25
