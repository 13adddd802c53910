import { useEffect, useState } from "preact/hooks";
import type { Language } from "../shell/language.js";

/** Installs the service worker. Returns whether a newer release has taken over since this one
 * loaded; if the user has not yet touched the page, it just reloads. */
export function useOffline(language: Language): boolean {
  const [updated, setUpdated] = useState(false);
  useEffect(() => {
    install().catch(() => {}); // Without it, the page merely needs the network.

    async function install() {
      const { serviceWorker } = navigator;
      let last = serviceWorker.controller?.scriptURL;
      serviceWorker.addEventListener("controllerchange", () => {
        // A worker at another address is only for another language.
        const released = last === serviceWorker.controller?.scriptURL;
        last = serviceWorker.controller?.scriptURL;
        if (released && !navigator.userActivation?.hasBeenActive) location.reload();
        setUpdated(released);
      });
      await serviceWorker.register(
        `service-worker.js${language === "en" ? "" : `?lang=${language}`}`,
      );
      const registration = await serviceWorker.ready;
      // An installed page may stay open for weeks without navigating.
      document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
    }
  }, []);
  return updated;
}
