services:
  - type: web
    name: gamemaker
    runtime: docker
    # A free service sleeps, and loses its files.
    plan: starter
    # An update restarts the site, so the host chooses its moment.
    autoDeployTrigger: "off"
    healthCheckPath: /healthz
    disk:
      name: games
      mountPath: /data
      sizeGB: 1
