description: Each encoder from scratch and from ImageNet weights.
ablation: true
params:
  training.steps: 2000
seeds: [0, 1, 2]
variants:
  fissura_net: {model.name: fissura_net, model.pretrained: false}
  fissura_net pretrained: {model.name: fissura_net, model.pretrained: true}
  unet: {model.name: unet, model.pretrained: false}
  unet pretrained: {model.name: unet, model.pretrained: true}
  deeplabv3plus: {model.name: deeplabv3plus, model.pretrained: false}
  deeplabv3plus pretrained: {model.name: deeplabv3plus, model.pretrained: true}
  segformer_b0: {model.name: segformer_b0, model.pretrained: false}
  segformer_b0 pretrained: {model.name: segformer_b0, model.pretrained: true}
  hrnet: {model.name: hrnet, model.pretrained: false}
  hrnet pretrained: {model.name: hrnet, model.pretrained: true}
  etafhrnet: {model.name: etafhrnet, model.pretrained: false}
  etafhrnet pretrained: {model.name: etafhrnet, model.pretrained: true}
against:
  fissura_net pretrained: fissura_net
  unet pretrained: unet
  deeplabv3plus pretrained: deeplabv3plus
  segformer_b0 pretrained: segformer_b0
  hrnet pretrained: hrnet
  etafhrnet pretrained: etafhrnet
