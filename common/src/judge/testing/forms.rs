/// Copies of a `clean` input, changed as editors, shells and clipboards change files. Each has a name.
pub fn everyday_forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = clean.replace('\n', "\r\n");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let texts = [
        ("CRLF", windows.clone()),
        ("CR", clean.replace('\n', "\r")),
        ("BOM", format!("\u{FEFF}{clean}")),
        ("blank lines", format!("\n\n{}", clean.replace('\n', "\n\n"))),
        ("indentation", format!("    {}", clean.replace('\n', "\n    "))),
        ("tabs", clean.replace(' ', "\t").replace('\n', "\t\n\t")),
        ("trailing spaces", clean.replace('\n', "  \n")),
        ("no-break spaces", clean.replace(' ', "\u{A0}").replace('\n', "\u{A0}\n")),
        ("no last newline", clean.trim_end().into()),
        ("heading", format!("Sample Input 1\n\n{clean}")),
        ("Chinese heading", format!("样例输入\n{clean}")),
        ("code fence", format!("```text\n{clean}```\n")),
        ("Markdown", format!("### Input\n\n```\n{clean}```\n\n---\n\n### Output\n")),
        ("text below", format!("{clean}\nThat takes 3 moves, in 2 ways...\n")),
        ("comment beside", format!("{}  # a comment\n", clean.trim_end())),
        ("one line", clean.replace('\n', " ")),
        ("one line with a heading", format!("Sample Input: {}", clean.replace('\n', " "))),
        ("ellipses", clean.replace("...", "…")),
    ];
    let mut forms: Vec<_> =
        texts.into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
    forms.push(("UTF-16 LE", utf16(&format!("\u{FEFF}{windows}"), u16::to_le_bytes)));
    forms.push(("UTF-16 BE", utf16(&format!("\u{FEFF}{windows}"), u16::to_be_bytes)));
    forms.push(("GBK heading", [b"\xCA\xE4\xC8\xEB\n", clean.as_bytes()].concat()));
    forms
}

/// A sample and its output under their headings, as each is copied from a judge's page.
pub fn pasted_samples(input: &str, output: &str) -> [String; 3] {
    [
        format!("Sample Input\n{input}Sample Output\n{output}"),
        format!("样例输入 #1\n\n{input}\n样例输出 #1\n\n{output}"),
        format!("Input:\n```\n{input}```\nOutput:\n```\n{output}```\n"),
    ]
}
