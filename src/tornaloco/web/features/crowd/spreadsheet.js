/**
 * A CSV file as Excel opens it by a double click: UTF-8 is known by its byte-order mark, and where the decimal
 * sign is a comma, fields are parted by semicolons. That follows the computer's region, not the page's language.
 */

/** Excel takes the full-width signs for the plain ones. */
const FORMULA = /^[\s\p{Default_Ignorable_Code_Point}]*[=+\-@]/u;

/**
 * Put users' text in the first column. Under the wrong separator, only its quotes still hold.
 * @param {(string | number | null)[][]} rows
 */
export function spreadsheet(rows, locale = navigator.language) {
  const hasComma = (1.5).toLocaleString(locale).includes(",");
  /** @param {string | number | null} value */
  function field(value) {
    if (typeof value !== "string") return `${value ?? ""}`.replace(".", hasComma ? "," : ".");
    return `"${FORMULA.test(value.normalize("NFKC")) ? "'" : ""}${value.replaceAll('"', '""')}"`;
  }
  const lines = rows.map((row) => `${row.map(field).join(hasComma ? ";" : ",")}\r\n`);
  return new Blob(["\ufeff", ...lines], { type: "text/csv;charset=utf-8" });
}
