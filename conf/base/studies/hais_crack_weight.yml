description: The weight of defect pixels in the focal loss.
ablation: true
params:
  model.name: hais_segformer
  training.steps: 2000
seeds: [0, 1, 2]
grid:
  training.positive_weight: [3, 5, 10]
