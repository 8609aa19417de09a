import type { WindowOptions } from "../../helpers/app-types.ts";
import { templatePath } from "../../helpers/system.ts";
import { t } from "../../helpers/text.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { type Findings, selfCheck } from "./run.ts";

class SelfCheckWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-self-check"],
    position: { width: 600 },
    window: { title: "MH.Setting.selfCheck.name", icon: "fa-solid fa-stethoscope" },
    actions: clickActions<SelfCheckWindow>({
      async run() {
        this.#findings = null;
        this.#show({ share: 0 });
        try {
          this.#findings = await selfCheck((share) => this.#show({ share }));
        } finally {
          this.#show(null);
        }
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/self-check") } };

  #progress: { share: number } | null = null;
  #findings: Findings | null = null;

  protected override view(): object {
    const { results = [], report } = this.#findings ?? {};
    const failed = results.filter(({ failure }) => failure).length;
    const skipped = results.filter((each) => each.skipped).length;
    return {
      progress: this.#progress,
      report,
      failed,
      skipped: skipped > 0 && t("MH.SelfCheck.Skipped", { count: skipped }),
      verdict: t(`MH.SelfCheck.${failed ? "Failed" : "Passed"}`, {
        failed,
        count: results.length - skipped,
      }),
    };
  }

  #show(progress: { share: number } | null): void {
    this.#progress = progress;
    void this.render();
  }
}

export const openSelfCheck = (): Promise<unknown> => new SelfCheckWindow().render({ force: true });
