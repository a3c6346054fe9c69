# This has not been started. In this folder: docker compose up --build
# The first start prints the admin's password. docs/operations.md lists the settings.
name: varia
services:
  varia:
    build:
      context: ../..
      dockerfile: examples/container/Dockerfile
    # Varia speaks plain HTTP, so only this machine's proxy reaches it.
    ports: ['127.0.0.1:4600:4600']
    environment:
      - VARIA_EMBED_ORIGINS
      - VARIA_ERP_KEY
      - VARIA_PUBLIC_URL
      - VARIA_TRUSTED_PROXIES
    volumes: ['data:/data', 'backups:/backups']
    init: true
    restart: unless-stopped
    stop_grace_period: 2m
volumes:
  data:
  backups:
