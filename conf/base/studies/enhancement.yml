description: Underwater enhancement off, at inference alone, and in training too.
ablation: true
params:
  training.steps: 2000
seeds: [0, 1, 2]
grid:
  preprocessing.enhance: [never, inference, always]
