"""Browsers of several kinds, as far as notifications go. None reaches a real push service."""

import json

from tests.browser.pages import set_up_room

_ANDROID = """window.Notification = class {
        static permission = "default";
        static requestPermission = async () => (this.permission = "granted");
        constructor() { throw new TypeError("Illegal constructor"); }
    };
    PushManager.prototype.subscribe = async (options) => (window.subscribedWith = options, %s);
    PushManager.prototype.getSubscription = async () => ({
        unsubscribe: async () => (window.subscribedWith = null),
    });"""
IPHONE = "delete window.Notification; delete window.PushManager; navigator.standalone = false;"


def android(subscription=None):
    """Its user allows notifications when asked."""
    return _ANDROID % json.dumps(subscription)


def slow_lobby(server):
    """Bo is its host, and Ann has the other seat."""
    room = set_up_room(server, "black-friday", ("Bo", "Ann"), started=False)
    room.do("Bo", "configure", slow=True, timer=24 * 3600)
    return room
