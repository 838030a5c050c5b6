// Appended to simcord's script, in a block so that no name collides with its own.
{
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  const lastPictures = new Map();
  let newest = null;

  // page.css keeps the timeline at its bottom, and simcord's own scrolling would undo that.
  Object.defineProperty(timeline, "scrollTop", { get: () => 0, set: () => {} });

  // An edit rebuilds its message. The old picture stands in until the new one has loaded.
  function holdPicture(image, place) {
    const old = lastPictures.get(place);
    if (image === old || "loading" in image.dataset) return;
    image.dataset.loading = "";
    if (old) image.after(old);
    image.addEventListener("load", () => {
      if (!image.isConnected) return;
      lastPictures.get(place)?.remove();
      lastPictures.set(place, image);
      delete image.dataset.loading;
    }, { once: true });
  }

  // Private replies pile up under the panel, so they can be dismissed as in Discord.
  list.addEventListener("click", ({ target }) => {
    if (target.matches(".message-ephemeral-note")) target.closest("article").dataset.dismissed = "";
  });

  new MutationObserver(() => {
    const messages = [...list.querySelectorAll(".channel-message")];
    for (const message of messages) {
      message.querySelectorAll(".media-lightbox-trigger > img:first-child").forEach((image, n) => {
        if (!image.naturalWidth) holdPicture(image, `${message.dataset.messageId}:${n}`);
      });
    }
    const id = messages.at(-1)?.dataset.messageId;
    if (id !== newest) timeline.scrollTo(0, 0);
    newest = id;
  }).observe(list, { childList: true, subtree: true });
}
