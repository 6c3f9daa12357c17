# For each of Ultralytics' own models that has no file here.
model:
  pretrained: false  # or a checkpoint of the same model, such as yolov8n.pt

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
