import { oneLine } from "../base/text";

/** The comment that heads a solution and its bundle. */
export function heading(title: string, url: string | undefined): string {
  const lines = [`Problem: ${title}`, ...(url ? [`Link: ${url}`] : [])];
  return lines.map((line) => `// ${oneLine(line)}`).join("\n");
}
