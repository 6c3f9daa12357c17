# What the team shares: `export KEDRO_ENV=shared`. See docs/teams.md.
dataset:
  # source: s3://BUCKET/PREFIX
  # name: quay

cluster:
  # address: HOST:6379
