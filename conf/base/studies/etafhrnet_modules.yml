description: ETAFHrNet's two modules, alone and together. With neither it is HRNet.
ablation: true
params:
  model.name: etafhrnet_small
  training.steps: 2000
seeds: [0, 1, 2]
grid:
  model.options.ehat: [false, true]
  model.options.csham: [false, true]
