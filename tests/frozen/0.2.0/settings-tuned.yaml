format: 1
gm: model
preset: ollama
model: large
second_model: small
latitude: free
temperature: 0.8
sampler:
  top_p: 0.9
