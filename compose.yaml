# GAMEMAKER_URL=https://games.example.org docker compose up -d
services:
  gamemaker:
    build: .
    restart: unless-stopped
    environment:
      GAMEMAKER_URL: ${GAMEMAKER_URL:?Set it to the address of the site, beginning with https}
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - gamemaker
    environment:
      GAMEMAKER_URL: ${GAMEMAKER_URL}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
