## The demo

demo-visitor = Guest
demo-channel = demo
demo-topic = Press Ready to play. New to the game? Type /rules
demo-open =
    The demo is ready. Open this page and press Ready:

        { $url }

    Nothing leaves this computer. Ctrl-C stops it.
demo-stopped = The demo has stopped, and its database is removed.
