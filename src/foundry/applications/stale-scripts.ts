import { escapeHtml, t } from "../helpers/text.ts";

/**
 * Much of the system is fetched when first used. After an update, a page that is still open asks for scripts that have
 * gone. The bundler's loader reports each such failure with this event.
 */
export function askForReloadWhenStale(): void {
  let asked = false;
  addEventListener("vite:preloadError", () => {
    if (asked) return;
    asked = true;
    // The chat log is drawn, and so may fail, before there is anywhere to show a notice.
    const sendRequest = (): void => void ui.notifications.warn(escapeHtml(t("MH.Data.Reload")), { permanent: true });
    if (game.ready) sendRequest();
    else Hooks.once("ready", sendRequest);
  });
}
