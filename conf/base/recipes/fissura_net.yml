model:
  pretrained: true
  options: {halved: true}  # where the defects are wide enough

training:
  batch_size: 8
  crop_px: 192
  optimiser: muon
  learning_rate: 0.002
  zoom_min: 0.6
  zoom_max: 2.2
  zoom_peaked: true
  alarm_crop_share: 0.25
  int8: without_bf16  # beside bf16 it is hardly quicker, and a little less accurate
