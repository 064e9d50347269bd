use std::str::FromStr;

/// Colours of one's own, written as CSS colours between commas: `navy,#ffffe0,orange`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    /// The walls, and any text.
    pub wall: [u8; 3],
    /// The floor and the page.
    pub floor: [u8; 3],
    /// The route.
    pub route: [u8; 3],
}

impl FromStr for Colours {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut depth = 0;
        let is_separator = |character| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            character == ',' && depth == 0
        };
        let colour = |name: &str| match csscolorparser::parse(name).map(|it| it.to_rgba8()) {
            Ok([red, green, blue, 255]) => Ok([red, green, blue]),
            Ok(_) => Err(format!("{name:?} is see-through, and pictures are solid")),
            Err(_) => Err(format!("{name:?} is no CSS colour, such as navy or #ffffe0")),
        };
        match text.split(is_separator).map(colour).collect::<Result<Vec<_>, _>>()?[..] {
            [wall, floor, route] if wall != floor && route != floor => Ok(Self { wall, floor, route }),
            [_, _, _] => Err("the walls and the route would not show on a floor of their own colour".into()),
            _ => Err("expected three colours, WALL,FLOOR,ROUTE, such as navy,ivory,orange".into()),
        }
    }
}
