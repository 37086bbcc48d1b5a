//! Recognises the decimal digits of every script.

/// The zero of each script in Unicode 17, in order. A script's digits 1 to 9 follow its zero
/// directly.
const ZEROS: [u32; 77] = [
    0x30, 0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66,
    0xDE6, 0xE50, 0xED0, 0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90,
    0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10,
    0x104A0, 0x10D30, 0x10D40, 0x11066, 0x110F0, 0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0,
    0x11650, 0x116C0, 0x116D0, 0x116DA, 0x11730, 0x118E0, 0x11950, 0x11BF0, 0x11C50, 0x11D50,
    0x11DA0, 0x11DE0, 0x11F50, 0x16130, 0x16A60, 0x16AC0, 0x16B50, 0x16D70, 0x1CCF0, 0x1D7CE,
    0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E4F0, 0x1E5F1, 0x1E950, 0x1FBF0,
];

/// Returns the value, from 0 to 9, of a decimal digit in any script, such as `7`, `۷` or `７`.
pub fn decimal_digit(character: char) -> Option<u8> {
    let code = u32::from(character);
    let zero = ZEROS.iter().take_while(|&&zero| zero <= code).last()?;
    u8::try_from(code - zero).ok().filter(|&value| value <= 9)
}

#[cfg(test)]
mod tests {
    use super::decimal_digit;

    #[test]
    fn each_script_has_ten_digits_and_other_numbers_are_none() {
        for digits in
            ["0123456789", "۰۱۲۳۴۵۶۷۸۹", "٠١٢٣٤٥٦٧٨٩", "०१२३४५६७८९", "０１２３４５６７８９"]
        {
            assert!(digits.chars().map(decimal_digit).eq((0..=9).map(Some)), "{digits}");
        }
        assert_eq!("/:a ²½Ⅳ٪".chars().find_map(decimal_digit), None);
    }
}
