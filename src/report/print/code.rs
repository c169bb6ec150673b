//! A worksheet's QR code.

use qrcode::canvas::{Canvas, MaskPattern};
use qrcode::{Color, EcLevel, bits, ec};

use super::pdf::{At, BLACK, Page};

const LEVEL: EcLevel = EcLevel::Q;
/// Any mask can be read. To score all eight takes longer than to draw the rest of the page.
const MASK: MaskPattern = MaskPattern::Checkerboard;

pub(super) fn draw_code(page: &mut Page, text: &str, corner: At, size: f32) {
    let modules = modules(text);
    let (width, mut bars) = (modules.len().isqrt(), Vec::new());
    for (row, colors) in modules.chunks(width).enumerate() {
        let mut column = 0;
        for run in colors.chunk_by(|a, b| a == b) {
            if run[0] == Color::Dark {
                bars.push(((column as f32, row as f32), (run.len() as f32, 1.0)));
            }
            column += run.len();
        }
    }
    page.in_units(corner, size / width as f32, |page| page.rectangles(bars, BLACK));
}

/// Row by row.
fn modules(text: &str) -> Vec<Color> {
    let bits = bits::encode_auto(text.as_bytes(), LEVEL).expect("the text is short");
    let version = bits.version();
    let (data, correction) =
        ec::construct_codewords(&bits.into_bytes(), version, LEVEL).expect("the version fits");
    let mut canvas = Canvas::new(version, LEVEL);
    canvas.draw_all_functional_patterns();
    canvas.draw_data(&data, &correction);
    canvas.apply_mask(MASK);
    canvas.into_colors()
}
