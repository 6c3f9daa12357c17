# ETAFHrNet's protocol: the backbone thaws at epochs 50, 60 and 70 of 120.
model: {pretrained: true}
preprocessing: {input_px: 512, class_weights: equal}
training:
  epochs: 120
  batch_size: 8
  learning_rate: 0.0001
  beta1: 0.975
  weight_decay: 0
  schedule: cosine
  warm_up: 0
  final_rate_share: 0.01
  thaw: {stage4: 0.4167, stage3: 0.5, rest: 0.5833}
  loss: ce_dice
  augmentation: pavement
  zoom_min: 1
  zoom_max: 1
