description: Haar features off and on. They come from the image alone.
ablation: true
params:
  training.steps: 2000
seeds: [0, 1, 2]
variants:
  sharp_net: {model.name: sharp_net, model.options.haar: false}
  sharp_net with Haar: {model.name: sharp_net, model.options.haar: true}
  unet: {model.name: unet, model.options.haar: false}
  unet with Haar: {model.name: unet, model.options.haar: true}
  fissura_net: {model.name: fissura_net, model.options.haar: false}
  fissura_net with Haar: {model.name: fissura_net, model.options.haar: true}
against:
  sharp_net with Haar: sharp_net
  unet with Haar: unet
  fissura_net with Haar: fissura_net
