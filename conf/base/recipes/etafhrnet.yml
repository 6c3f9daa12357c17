model:
  pretrained: false  # true starts from ImageNet weights, if the hub can give them

training:
  batch_size: 4
  crop_px: 128
  learning_rate: 0.002
  thaw: {stage4: 0.1, stage3: 0.15, rest: 0.2}  # only pretrained weights are ever frozen

# With model.protocol=paper: this file in papers/, then anything else given here.
paper:
  protocol: etafhrnet
