model:
  pretrained: false

training:
  batch_size: 8
  crop_px: 320
  optimiser: muon
  learning_rate: 0.005
  zoom_min: 0.7
  zoom_max: 1.3
  weight_averaging: 0.99

# With model.protocol=paper: this file in papers/, then anything else given here.
paper:
  protocol: yolo
