# HAIS-SegFormer's protocol. Warm-up, floor and freezing are from its released code.
model: {pretrained: true}
preprocessing: {input_px: 768, class_weights: equal}
training:
  epochs: 100
  batch_size: 8
  learning_rate: 0.0001
  weight_decay: 0.01
  schedule: cosine
  warm_up: 0.03
  final_rate_share: 0.01
  thaw: {rest: 0.5}
  loss: dice_focal
  positive_weight: 5
  augmentation: underwater
  zoom_min: 1
  zoom_max: 1
