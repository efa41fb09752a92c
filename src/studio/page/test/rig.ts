// A studio served by the binary that VOXYARD names, open in headless Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium, type Page } from "playwright-core";

export const VOXYARD = resolve(process.env.VOXYARD ?? "../../../target/debug/voxyard");

/** Generous, for an unoptimised binary on a busy machine. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180_000);

export function launch(): Promise<Browser> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH; install it, or set CHROMIUM");
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", "--enable-unsafe-swiftshader"],
  });
}

export class Rig {
  /** Whatever the page wrote to its console as an error, or threw. */
  readonly errors: string[] = [];

  private constructor(
    readonly page: Page,
    readonly folder: string,
    private readonly address: string,
    private readonly stop: () => Promise<unknown>,
  ) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  static async open(browser: Browser, seed = 1): Promise<Rig> {
    const folder = mkdtempSync(join(tmpdir(), "voxyard-studio-"));
    const flags = ["serve", "studio.db", "--port", "0", "--seed", String(seed)];
    const server = spawn(VOXYARD, flags, { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
    await once(server, "spawn");
    const [address] = await once(createInterface(server.stdout), "line");
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const rig = new Rig(page, folder, address, () =>
      server.kill() ? once(server, "exit") : Promise.resolve(),
    );
    // Lets the page be worked on without building the binary again.
    if (process.env.BUNDLE === "local") {
      await page.route(/studio\.(js|css)$/, (route) =>
        route.fulfill({ path: join("dist", basename(route.request().url())) }),
      );
    }
    await page.goto(address);
    return rig;
  }

  async close(): Promise<void> {
    await this.page.close();
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  /** The rows of a query, asked of the server behind the page's back. */
  async rows(script: string): Promise<unknown[][]> {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`${this.address}run`, {
      method: "POST",
      headers,
      body: JSON.stringify({ script }),
    });
    const answer = JSON.parse((await response.text()).trim().split("\n").at(-1) ?? "");
    if (answer.error) throw new Error(answer.error.message);
    return answer.reply.results.at(-1)?.rows ?? [];
  }

  async value(script: string): Promise<unknown> {
    return (await this.rows(script))[0]?.[0];
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  choose(option: string): Promise<void> {
    return this.page.getByRole("radio", { name: option, exact: true }).check();
  }

  /** Does something that starts an action, and waits until the page shows its outcome. */
  async act(start: () => Promise<unknown>): Promise<void> {
    await Promise.all([
      this.page.waitForRequest((request) => request.method() === "POST"),
      start(),
    ]);
    await this.settled();
  }

  press(name: string | RegExp): Promise<void> {
    return this.act(() => this.button(name).click());
  }

  /** Waits until the page has had no request under way for a few frames. */
  async settled(): Promise<void> {
    await this.page.evaluate(`(async () => {
      for (let quiet = 0; quiet < 4; ) {
        await new Promise((done) => setTimeout(() => requestAnimationFrame(done), 30));
        quiet = document.body.ariaBusy === "true" ? 0 : quiet + 1;
      }
    })()`);
  }
}
