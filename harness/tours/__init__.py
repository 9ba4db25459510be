"""Every screen, brought up by real play.

A tour is a generator. It yields a scene's name and its page, and the page stays as it is until the next
scene is asked for. The server must run at PATIENT_PACE. `options` are for every device, as in `locale="de"`.
"""
