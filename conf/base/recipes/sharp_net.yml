model:
  pretrained: false  # none are published
  options: {init: he}

training:
  batch_size: 4
  crop_px: 96
  learning_rate: 0.003

# With model.protocol=paper: this file in papers/, then anything else given here.
paper:
  protocol: sharp_net
  model: {options: {init: glorot}}
