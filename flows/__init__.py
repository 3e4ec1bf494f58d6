"""What runs unattended: the Prefect flows, their deployments, and `make up`. Nothing else imports Prefect or Dask."""
