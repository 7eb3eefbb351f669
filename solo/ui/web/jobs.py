"""The routes of a background job's progress page."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Response

from solo.ui.web.forms import Posted
from solo.ui.web.pages import go_to, page
from solo.ui.web.server import Job, TheServer

router = APIRouter(prefix="/errands/{key}")


def _job(key: str, server: TheServer) -> Job:
    if key not in server.jobs:
        raise HTTPException(404, "That work is over.")
    return server.jobs[key]


TheJob = Annotated[Job, Depends(_job)]


@router.get("")
def show(key: str, job: TheJob, server: TheServer) -> Response:
    if job.leads_to:
        return go_to(job.leads_to)
    return page("job", key=key, job=job, gm=server.gm)


@router.get("/feed")
def feed(job: TheJob, server: TheServer) -> Response:
    return job.feed.stream(server.closing)


@router.post("")
def stop_or_repeat(key: str, job: TheJob, form: Posted) -> Response:
    job.stop.set()
    return go_to(job.again() if job.again and "again" in form else f"/errands/{key}")
