description: The number of Haar kernels in SHARP-Net.
ablation: true
params:
  model.name: sharp_net
  training.steps: 2000
seeds: [0, 1, 2]
variants:
  none: {model.options.haar: false}
  2 kernels: {haar.kernels: 2}
  3 kernels: {haar.kernels: 3}
  5 kernels: {haar.kernels: 5}
