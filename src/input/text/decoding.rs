//! Makes a text's cells and spaces ASCII, however it was saved.

/// Turns UTF-16 into UTF-8. The `head` tells it, by a byte-order mark or a zero; half a character is `held`.
pub fn decode<'a>(
	(head, held): &mut (Vec<u8>, Vec<u8>),
	chunk: &'a [u8],
) -> std::borrow::Cow<'a, [u8]> {
	head.extend(chunk.iter().take(2 - head.len()));
	let unit = match head[..] {
		[0xFE, 0xFF] | [0, _] => u16::from_be_bytes,
		[0xFF, 0xFE] | [_, 0] => u16::from_le_bytes,
		[_] if !chunk.is_empty() => u16::from_le_bytes, // Too soon to tell.
		_ if held.is_empty() => return chunk.into(),
		_ => return [&held.split_off(0), chunk].concat().into(),
	};
	held.extend(chunk);
	let mut units: Vec<_> = held.chunks_exact(2).map(|b| unit([b[0], b[1]])).collect();
	units.truncate(units.len() - usize::from(matches!(units[..], [.., 0xD800..=0xDBFF])));
	held.drain(..2 * units.len());
	String::from_utf16_lossy(&units).into_bytes().into()
}

/// Makes ASCII of box drawing, full-width signs and odd spaces. What is not UTF-8 is taken for GBK or Latin-1.
pub fn simplify(line: &[u8]) -> String {
	let simple = |c: char| match c as u32 {
		0x2500..=0x257F => '|',
		wide @ 0xFF01..=0xFF5E => (wide - 0xFEE0) as u8 as char,
		0xA0 | 0x2000..=0x200F | 0x202F | 0x3000 | 0xFEFF => ' ',
		_ => c,
	};
	let mut bytes = line.iter().copied();
	let legacy = std::iter::from_fn(|| match (bytes.next()?, bytes.clone().next()) {
		(0xA1, Some(0xA1)) => bytes.next().and(Some(' ')),
		(0xA3, Some(0xA1..)) => bytes.next().map(|wide| (wide - 0x80).into()),
		(byte, _) => Some(simple(byte.into())),
	});
	std::str::from_utf8(line)
		.map_or_else(|_| legacy.collect(), |text| text.chars().map(simple).collect())
}
