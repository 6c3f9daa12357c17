# YOLOv8s-UEC's protocol. Where the paper is silent, the values are Ultralytics' defaults.
preprocessing: {input_px: 640}
training:
  epochs: 300
  batch_size: 4
  batches_per_update: 16
  crop_px: 640
  optimiser: sgd
  learning_rate: 0.01
  beta1: 0.937
  weight_decay: 0.0005
  weight_averaging: 0.9999
  schedule: linear
  warm_up: 0.01
  final_rate_share: 0.01
  augmentation: yolo
  zoom_min: 0.5
  zoom_max: 1.5
  defect_crop_share: 0
  mosaic_share: 1
  mosaic_until: 0.967
