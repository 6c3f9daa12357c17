model:
  pretrained: false  # true starts from ImageNet weights, if the hub can give them

training:
  batch_size: 8
  crop_px: 128
  learning_rate: 0.001

# With model.protocol=paper: this file in papers/, then anything else given here.
paper:
  protocol: hais_segformer
