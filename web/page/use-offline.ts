import { useEffect, useState } from "preact/hooks";

/** Installs the service worker. Returns whether a newer release has taken over since this one
 * loaded; if the user has not yet touched the page, it just reloads. */
export function useOffline(): boolean {
  const [updated, setUpdated] = useState(false);
  useEffect(() => {
    install().catch(() => {}); // Without it, the page merely needs the network.

    async function install() {
      const { serviceWorker } = navigator;
      let controlled = serviceWorker.controller !== null;
      serviceWorker.addEventListener("controllerchange", () => {
        if (controlled && !navigator.userActivation.hasBeenActive) location.reload();
        setUpdated(controlled);
        controlled = true;
      });
      await serviceWorker.register("service-worker.js");
      const registration = await serviceWorker.ready;
      // An installed page may stay open for weeks without navigating.
      document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
    }
  }, []);
  return updated;
}
