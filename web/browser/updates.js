// Installs the worker that keeps the studio for offline use, and says when a new version is waiting.

import { toast } from "./dom.js";

export async function keepOffline() {
  // A page that is not served securely, or a private window, may have none.
  const registration = await navigator.serviceWorker
    ?.register(new URL("../offline.js", import.meta.url))
    .catch(() => {});
  if (!registration) return;
  const tell = () => {
    if (registration.waiting && registration.active)
      toast("A new version of the studio is ready. It opens once all its tabs have been closed.");
  };
  registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", tell));
  tell();
}
