// The site is built once for each language: see scripts/bundle/options.mjs.

/** Each with its name for itself. */
export const languages = { en: "English", zh: "中文" };

export type Language = keyof typeof languages;

/** The first that there is an edition for, of tags such as `zh-CN`. */
export function languageAmong(...tags: (string | null | undefined)[]): Language {
  const primary = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return (primary.find((tag) => Object.hasOwn(languages, tag)) ?? "en") as Language;
}
