format: 1
gm: model
base_url: https://example.invalid/v1
key_env: MY_KEY
timeout: 90.0
