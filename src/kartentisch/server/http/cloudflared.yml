# cloudflared reads this in place of the user's own config.yml, whose ingress rules would
# override --url and so put another local service on the internet.
no-autoupdate: true
